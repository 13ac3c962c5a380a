import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { worldOf } from '@engine/flatworld/world';
import { conquer } from '@engine/safari/conquest';
import { LESSONS } from '@engine/safari/trace/lessons';
import { worldPicture } from '../flatworld/board/world-picture';
import { boardPicture } from '../safari/board/board-picture';
import { DailyChallenges } from './daily-challenges';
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
  imports: [MatButton, DailyChallenges, RecentGames, RouterLink],
  templateUrl: './home-page.html',
  styleUrl: './home-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomePage {
  protected readonly firstLesson = LESSONS[0].id;
  protected readonly pictures = {
    safari: dataUrl(boardPicture(SAMPLE_BOARD, SAMPLE_CELL, conquer(SAMPLE_BOARD, SAMPLE_CELL))),
    flatworld: dataUrl(worldPicture(SAMPLE_WORLD)),
    lesson: dataUrl(
      boardPicture(LESSONS[0].board, LESSONS[0].cell, conquer(LESSONS[0].board, LESSONS[0].cell)),
    ),
  };
}
