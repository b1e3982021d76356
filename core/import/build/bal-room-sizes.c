/* Rooms have their floors and walls in the same places, so a map is more like itself a whole room away than a cell
 * nearer or further. */
#include "bal-room-sizes.h"

enum { MOST_SUGGESTIONS = 3, MOST_SAMPLES = 100 * 1000 };

/* Among sizes with no such sign, the larger is likelier. */
#define WEIGHT_OF_SIZE 0.05

typedef struct {
    BalPoint size;
    double score;
} Candidate;

static double measure_likeness(const BalLayout *map, BalPoint step, int distance)
{
    int same = 0;
    int pairs = 0;
    for (int y = 0; y + step.y * distance < map->height && pairs < MOST_SAMPLES; y++)
        for (int x = 0; x + step.x * distance < map->width && pairs < MOST_SAMPLES; x++, pairs++)
            same += bal_layout_get(map, x, y) == bal_layout_get(map, x + step.x * distance, y + step.y * distance);
    return pairs ? (double)same / pairs : 0;
}

static double score_side(const BalLayout *map, BalPoint step, int side, int most)
{
    double score = WEIGHT_OF_SIZE * side / most;
    if (side < (step.x ? map->width : map->height))
        score += measure_likeness(map, step, side) -
                 (measure_likeness(map, step, side - 1) + measure_likeness(map, step, side + 1)) / 2;
    return score;
}

static gboolean suits(int side, int length, int most)
{
    return length % side == 0 && (length <= most ? side == length : side * 2 > most);
}

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    double difference = ((const Candidate *)b)->score - ((const Candidate *)a)->score;
    return (difference > 0) - (difference < 0);
}

void bal_suggest_room_sizes(const BalLayout *map, BalPlayArea most, GArray *sizes)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (int width = 1; width <= most.width; width++)
        for (int height = 1; height <= most.height; height++)
            if (suits(width, map->width, most.width) && suits(height, map->height, most.height)) {
                Candidate candidate = {{width, height},
                                       score_side(map, (BalPoint){1, 0}, width, most.width) +
                                           score_side(map, (BalPoint){0, 1}, height, most.height)};
                g_array_append_val(candidates, candidate);
            }
    g_array_sort(candidates, compare_candidates);
    for (guint i = 0; i < MIN(candidates->len, MOST_SUGGESTIONS); i++)
        g_array_append_val(sizes, g_array_index(candidates, Candidate, i).size);
}
