/* Counts the positions at each distance from a tower on four pegs, by plain breadth-first search
 * with one byte for each position. Usage: census DISKS, for 1 to 16 disks. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int disks = argc == 2 ? atoi(argv[1]) : 0;
    if (disks < 1 || disks > 16) return 2;
    size_t positions = (size_t)1 << 2 * disks;
    uint8_t *seen = calloc(positions, 1);
    /* A ring: two neighbouring depths never hold more than this. */
    size_t ring = positions < 1 << 20 ? positions : positions / 4;
    uint32_t *queue = calloc(ring, sizeof *queue);
    if (!seen || !queue) return 1;
    seen[0] = 1;
    for (size_t next = 0, end = 1, depth = 0; next < end; depth++) {
        printf("%zu\t%zu\n", depth, end - next);
        for (size_t last = end; next < last; next++) {
            uint32_t position = queue[next & (ring - 1)];
            int top[4] = {disks, disks, disks, disks};
            for (int disk = disks - 1; disk >= 0; disk--) top[position >> 2 * disk & 3] = disk;
            for (uint32_t source = 0; source < 4; source++) {
                for (uint32_t target = 0; target < 4; target++) {
                    if (top[source] >= top[target]) continue;
                    uint32_t after = position ^ (source ^ target) << 2 * top[source];
                    if (seen[after]) continue;
                    seen[after] = 1;
                    queue[end++ & (ring - 1)] = after;
                }
            }
        }
    }
    return 0;
}
