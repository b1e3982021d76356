;; BAL_STAGE is a BalStage: 0 the screen, 1 colours last, 2 a buffer, 3 the shadow screen.
; Where a room is drawn. Eight times an attribute's high byte, plus the bias, is that of its pixels.
    if BAL_STAGE = 3
BAL_STAGE_SCREEN: equ 0xC000
    endif
    if BAL_STAGE = 2
BAL_STAGE_SCREEN: equ bal_hidden_screen
    endif
    if BAL_STAGE > 1
BAL_STAGE_PIXELS: equ BAL_STAGE_SCREEN + (BAL_AREA_PIXELS - 0x4000)
BAL_STAGE_ATTRIBUTES: equ BAL_STAGE_SCREEN + (BAL_AREA_ATTRIBUTES - 0x4000)
BAL_STAGE_PIXELS_END: equ (BAL_STAGE_SCREEN >> 8) + 0x18
BAL_PIXEL_BIAS: equ ((BAL_STAGE_SCREEN >> 8) + 0x40) & 255
    else
BAL_STAGE_PIXELS: equ BAL_AREA_PIXELS
BAL_STAGE_PIXELS_END: equ 0x58
    if BAL_STAGE = 1
BAL_STAGE_ATTRIBUTES: equ bal_scratch + (BAL_AREA_ATTRIBUTES - 0x5800)
BAL_PIXEL_BIAS: equ (0x840 - (bal_scratch >> 8) * 8) & 255
    else
BAL_STAGE_ATTRIBUTES: equ BAL_AREA_ATTRIBUTES
BAL_PIXEL_BIAS: equ 0x80
    endif
    endif
