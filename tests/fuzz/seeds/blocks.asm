K equ 2
wall macro
 db 9,9
 endm
 ifndef MAP
 if (K*2 > 3) && !0
room: db 0,K ; top
 else
 rept 2
 wall
 endr
 endif
#define W 3
 ds K,W /* floor */
 endif
