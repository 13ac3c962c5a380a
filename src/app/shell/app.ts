import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { PUZZLE_NAMES } from '../games/kept-game';
import { FocusKeeper } from './focus-keeper';
import { ImportAnywhere } from './import-anywhere';
import { NoticeList } from './notices/notice-list';
import { OneGesture } from './one-gesture';
import { OpeningProgress } from './opening-progress';
import { ThemeButton } from './theme-button';

/** The frame around every page: the navigation and the notices. */
@Component({
  selector: 'app-root',
  imports: [
    FocusKeeper,
    ImportAnywhere,
    MatButton,
    NoticeList,
    OpeningProgress,
    RouterLink,
    RouterLinkActive,
    RouterOutlet,
    ThemeButton,
  ],
  templateUrl: './app.html',
  styleUrl: './app.scss',
  hostDirectives: [OneGesture],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly pages = Object.entries({ ...PUZZLE_NAMES, check: 'Check' });
}
