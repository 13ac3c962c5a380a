import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { ImportAnywhere } from '../importing/import-anywhere';
import { NoticeList } from '../notices/notice-list';
import { ThemeButton } from '../preferences/theme-button';
import { PUZZLE_NAMES } from '../puzzle-page/puzzle-names';
import { FocusKeeper } from './focus-keeper';
import { OpeningProgress } from './opening-progress';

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
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly puzzles = Object.entries(PUZZLE_NAMES);
}
