;; With everything packed, a sprite is known only by its number, and the work area's last byte counts the hardware
;; sprites that are in use.
; bal_draw_sprite: shows a frame, behind those drawn since bal_load_sprites or bal_end_sprites.
; In: L = sprite, A = frame, B = y, C = x. Changes AF, DE, HL, IX. {size} bytes, with the routines that follow.
bal_draw_sprite:
        call bal_sprite_entry
        ld hl,(bal_work + {BAL_SPRITES_USED})
        ld h,0
        call bal_put_sprite
        ld a,l
        ld (bal_work + {BAL_SPRITES_USED}),a
; bal_save_sprite: does nothing, since a hardware sprite covers nothing up for good.
bal_save_sprite:
        ret

; bal_erase_sprite: hides the sprite that was drawn last. In and changes: as for drawing it.
bal_erase_sprite:
        call bal_sprite_entry
        ld hl,256
        call bal_put_sprite
        ld a,(bal_work + {BAL_SPRITES_USED})
        sub l
        jr nc,bal_erase_sprite_from
        xor a
bal_erase_sprite_from:
        ld l,a
        jr bal_keep_sprites

; bal_end_sprites: hides the hardware sprites that are not in use, and makes the next sprite drawn the first.
; Changes AF, DE, HL.
bal_end_sprites:
        ld hl,(bal_work + {BAL_SPRITES_USED})
        xor a
        jr bal_keep_sprites

; bal_sprite_entry: In: L = sprite. Out: HL = its entry, DE = its frames. Changes F.
bal_sprite_entry:
        push bc
        ld b,l
        inc b
        ld de,BAL_ENTRY_BYTES
        ld hl,bal_sprite_entries - BAL_ENTRY_BYTES
bal_sprite_entry_next:
        add hl,de
        djnz bal_sprite_entry_next
        pop bc
        ld e,(hl)
        inc hl
        ld d,(hl)
        dec hl
        ret
