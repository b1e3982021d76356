; What comes before and after a game. {size} bytes.
    if BAL_DEMO_HAS_TITLE
bal_demo_show_title:
        ld hl,BAL_DEMO_TITLE
        call bal_demo_show_screen
        call bal_demo_fill_title
bal_demo_title_shown:
        nop
    endif

; Waits for three seconds, or until a key goes down. One that is still held from before does not count.
bal_demo_pause:
        ld b,150
bal_demo_pause_frame:
        ei
        halt
        push bc
        call bal_demo_read_keys
        pop bc
        ld hl,bal_demo_keys
        ld c,a
        xor (hl)
        ld (hl),c
        and c
        ret nz
        djnz bal_demo_pause_frame
        ret
    if BAL_DEMO_HAS_GOAL

bal_demo_win:
    if BAL_DEMO_HAS_ENDING
        ld hl,BAL_DEMO_ENDING
        call bal_demo_show_screen
        call bal_demo_fill_ending
bal_demo_won:
        ld c,0
    else
        call bal_demo_show_step
bal_demo_won:
        ld c,BAL_DEMO_GREEN
    endif
        jr bal_demo_end_game
    endif

bal_demo_lose:
    if BAL_DEMO_HAS_PANEL
        call bal_demo_print_counts
    endif
        call bal_demo_show_step
bal_demo_lost:
        ld c,BAL_DEMO_RED

; Blinks the border in colour C, for long enough that the player lets go of the keys.
bal_demo_end_game:
        ld b,96
bal_demo_blink:
        ei
        halt
        push bc
        ld a,b
        and 16
        jr z,bal_demo_blink_set
        ld a,c
bal_demo_blink_set:
        call bal_demo_set_border
        pop bc
        djnz bal_demo_blink
        call bal_demo_pause
        jp bal_demo_new_game
