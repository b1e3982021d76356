#define W 3
/* map */ const char map[2][W] = {{0, 0x1, 010u}, // top
                                  {W, -1, 0b1}};
int main(void)
{
    return 0;
}
