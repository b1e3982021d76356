;; BAL_HAS_PAGES: tiles are copied from hidden pages, as in SCREEN 5, rather than named as patterns.
; bal_vram_seek: makes the next write to port 0x98 go to an address of video memory.
; In: DE = address. Changes AF. {size} bytes, with the routines that follow.
bal_vram_seek:
    if BAL_HAS_PAGES
        or a
; The same, with carry as bit 16 of the address.
bal_vram_seek_far:
        push de
        ld a,d
        rla
        rla
        rla
        and 7
        ld e,a
        ld d,0x80 + 14
        call bal_vdp_send
        pop de
    endif
        push de
        res 7,d
        set 6,d
        call bal_vdp_send
        pop de
        ret

; bal_vdp_send: sends E and then D to port 0x99, with no interrupt between. Changes AF.
bal_vdp_send:
        ld a,i
        jp pe,bal_vdp_send_now
        ld a,i                  ; an interrupt during the first reading makes it say "off"
bal_vdp_send_now:
        ld a,e
        di
        out (0x99),a
        ld a,d
        out (0x99),a
        ret po
        ei
        ret

; bal_vram_copy: copies to video memory, slowly enough for a screen that is on.
; In: HL = source, DE = address, BC = count. Out: HL = the source's end. Changes AF, BC.
bal_vram_copy:
        call bal_vram_seek
bal_vram_copy_byte:
        ld a,(hl)
        out (0x98),a
        cpi
        jp pe,bal_vram_copy_byte
        ret
    if BAL_HAS_PAGES

; bal_vdp_wait: waits until the VDP has finished its command. Changes AF.
bal_vdp_wait:
        ld a,i
        jp pe,bal_vdp_wait_now
        ld a,i
bal_vdp_wait_now:
        ld a,2
        di
        out (0x99),a
        ld a,0x80 + 15
        out (0x99),a
        in a,(0x99)
        rrca                    ; keeps P/V
        ld a,0                  ; the interrupt handler expects status register 0
        out (0x99),a
        ld a,0x80 + 15
        out (0x99),a
        jp po,bal_vdp_wait_read
        ei
bal_vdp_wait_read:
        jr c,bal_vdp_wait
        ret
    endif

; In: HL = room. Out: IX = its tileset's entry in bal_video_sets. Changes F, B, DE, HL.
bal_find_video_set:
        ld ix,bal_video_sets
    if BAL_TILESET_COUNT > 1
        ld de,bal_room_tilesets
        add hl,de
        ld e,(hl)
        ld d,0
        ld b,BAL_VIDEO_SET_BYTES
bal_find_video_set_add:
        add ix,de
        djnz bal_find_video_set_add
    endif
        ret
