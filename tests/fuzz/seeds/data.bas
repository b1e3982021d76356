10 REM map
room: 
20 DATA 1,"2",&H3: PRINT "a:b"
30 DATA BIN 101,&B1,0
