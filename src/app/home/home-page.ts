import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCard } from '@angular/material/card';
import { RouterLink } from '@angular/router';
import { worldOf } from '@engine/flatworld/world';
import { conquer } from '@engine/safari/conquest';
import { worldPicture } from '../flatworld/board/world-picture';
import { PUZZLE_NAMES } from '../games/kept-game';
import { boardPicture } from '../safari/board/board-picture';
import { RecentGames } from './recent-games';

const SAMPLE_BOARD = ['LDWLTDW', 'TWTDLTL', 'DLWDWLD', 'WTLTDTW'];
const SAMPLE_CELL = { row: 2, column: 3 };
const SAMPLE_WORLD = worldOf({ width: 7, height: 4 }, [
  { x: 2, z: 1 },
  { x: 7, z: 2 },
  { x: 4, z: 3 },
  { x: 1, z: 4 },
]);

function dataUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The first page: the ways in, and the saved games. */
@Component({
  selector: 'app-home-page',
  imports: [MatButton, MatCard, RecentGames, RouterLink],
  templateUrl: './home-page.html',
  styleUrl: './home-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomePage {
  protected readonly puzzles = [
    {
      route: 'safari',
      name: PUZZLE_NAMES.safari,
      summary:
        'One animal conquers every connected cell that it can defeat. Watch the recursion do it.',
      picture: dataUrl(boardPicture(SAMPLE_BOARD, SAMPLE_CELL, conquer(SAMPLE_BOARD, SAMPLE_CELL))),
      alt: 'A board of animals, with a Tiger’s conquest in dark green',
    },
    {
      route: 'flatworld',
      name: PUZZLE_NAMES.flatworld,
      summary:
        'Roundies that share a line are unhappy. Roll them until there is peace, and lose few.',
      picture: dataUrl(worldPicture(SAMPLE_WORLD)),
      alt: 'Two happy Roundies, and two spiky ones that share a diagonal',
    },
  ];
}
