#include "bal-memory.h"

const BalBuffer *bal_memory_find(const BalMemory *memory, const char *label)
{
    for (int i = 0; i < memory->count; i++)
        if (g_strcmp0(memory->buffers[i].label, label) == 0)
            return &memory->buffers[i];
    return NULL;
}

static gboolean is_ours(const BalBuffer *buffer)
{
    return !(buffer->traits & BAL_BUFFER_IS_SYSTEMS);
}

int bal_memory_count_cost(const BalMemory *memory)
{
    int bytes = 0;
    for (const BalBuffer *buffer = memory->buffers; buffer < memory->buffers + memory->count; buffer++)
        bytes += is_ours(buffer) ? MAX(buffer->size - buffer->lent, 0) : 0;
    return bytes;
}

static int round_down(int address, int boundary)
{
    return boundary ? address / boundary * boundary : address;
}

static int round_up(int address, int boundary)
{
    return boundary ? round_down(address + boundary - 1, boundary) : address;
}

/* Returns where it ends. A buffer of no bytes takes no padding, but its address must still be one. */
static int put(BalBuffer *buffer, int from, int bytes)
{
    int address = round_up(from, buffer->boundary);
    buffer->address = address % BAL_END_OF_MEMORY;
    return bytes ? address + bytes : from;
}

void bal_memory_place_by_default(BalMemory *memory, const BalRam *ram)
{
    int next = ram->buffers_from ? ram->buffers_from : BAL_END_OF_MEMORY;
    for (int i = 0; i < memory->count; i++) {
        BalBuffer *buffer = &memory->buffers[ram->buffers_from ? i : memory->count - 1 - i];
        int bytes = MAX(buffer->size, buffer->slot);
        if (!is_ours(buffer))
            continue;
        if (ram->buffers_from) {
            next = put(buffer, next, bytes);
        } else {
            int end = buffer->traits & BAL_BUFFER_STAYS_IN_VIEW ? MIN(next, memory->ceiling) : next;
            next = buffer->address = round_down(end - bytes, buffer->boundary);
        }
    }
}

int bal_memory_place_from(BalMemory *memory, int address)
{
    for (BalBuffer *buffer = memory->buffers; buffer < memory->buffers + memory->count; buffer++)
        if (is_ours(buffer))
            address = put(buffer, address, buffer->size);
    return address;
}

/* Code ends anywhere, so those with no boundary go first, into what would be padding. */
int bal_memory_place_after_code(BalMemory *memory, int address)
{
    for (int has_boundary = FALSE; has_boundary <= TRUE; has_boundary++)
        for (BalBuffer *buffer = memory->buffers; buffer < memory->buffers + memory->count; buffer++)
            if (buffer->traits & BAL_BUFFER_FOLLOWS_CODE && (buffer->boundary > 0) == has_boundary)
                address = put(buffer, address, buffer->size);
    return address;
}

int bal_memory_find_floor(const BalMemory *memory, BalBufferTraits ignored)
{
    int lowest = memory->ceiling;
    for (const BalBuffer *buffer = memory->buffers; buffer < memory->buffers + memory->count; buffer++)
        if (is_ours(buffer) && !(buffer->traits & ignored))
            lowest = MIN(lowest, buffer->address);
    return lowest;
}

void bal_memory_define(const BalMemory *memory, BalUnit *unit)
{
    for (int i = 0; i < memory->count; i++)
        bal_unit_address(unit, memory->buffers[i].label, memory->buffers[i].address);
}
