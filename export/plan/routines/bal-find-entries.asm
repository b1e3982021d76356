; bal_find_entries: finds a room's entries in a table that lists only the rooms that have some.
; In: HL = room, DE = table. Out: HL = the entries, which end in 255. Changes AF, DE. {size} bytes.
bal_find_entries:
        ex de,hl
bal_find_entries_next:
        ld a,(hl)
        cp 255
        ret z                   ; the table's end reads as no entries
        inc hl
        xor d
        jr nz,bal_find_entries_link
        ld a,(hl)
        xor e
bal_find_entries_link:
        inc hl
        ld a,(hl)
        inc hl
        jr z,bal_find_entries_found
        ld h,(hl)
        ld l,a
        jr bal_find_entries_next
bal_find_entries_found:
        inc hl
        ret
