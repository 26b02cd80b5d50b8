// A right solution: depth-first search on a board with a border.
package main

import (
	"bufio"
	"fmt"
	"os"
)

const outside = 4

var rink [22][22]int

func fewest(x, y, left int) int {
	best := 99
	for _, way := range [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		nx, ny := x+way[0], y+way[1]
		if left == 0 || rink[ny][nx] == 1 {
			continue
		}
		for rink[ny][nx] == 0 || rink[ny][nx] == 2 {
			nx, ny = nx+way[0], ny+way[1]
		}
		if rink[ny][nx] == 3 {
			return 1
		}
		if rink[ny][nx] == 1 {
			rink[ny][nx] = 0
			if throws := 1 + fewest(nx-way[0], ny-way[1], left-1); throws < best {
				best = throws
			}
			rink[ny][nx] = 1
		}
	}
	return best
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var w, h, startX, startY int
	for fmt.Fscan(in, &w, &h); w > 0; fmt.Fscan(in, &w, &h) {
		for y := 0; y <= h+1; y++ {
			for x := 0; x <= w+1; x++ {
				rink[y][x] = outside
				if 1 <= x && x <= w && 1 <= y && y <= h {
					fmt.Fscan(in, &rink[y][x])
				}
				if rink[y][x] == 2 {
					startX, startY = x, y
				}
			}
		}
		best := fewest(startX, startY, 10)
		if best > 10 {
			best = -1
		}
		fmt.Println(best)
	}
}
