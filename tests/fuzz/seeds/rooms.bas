#if 0
DIM a(1) => {9,9}
#endif
/' old '/
DIM m(1,3) AS UBYTE => {{0,010, _ ' top
 10o,1}, _
{2,2,3,3}}
