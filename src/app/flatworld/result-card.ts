import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { SavedGame } from '@engine/saved-game';
import { Store } from '@ngrx/store';
import { ResultActions } from '../games/games.actions';
import { anotherLike } from '../games/kept-game';
import { Ending } from './solver/solver.selectors';
import { describeLosingMove } from './words/ending-words';

/** The end of a game: the move that lost it, if any did, and what to do next. */
@Component({
  selector: 'app-result-card',
  imports: [MatButton],
  template: `
    <p>{{ losingMove() }}</p>
    <div class="button-row">
      @if (isShort()) {
        <button matButton="filled" (click)="goBack()">Go back</button>
      }
      <button [matButton]="isShort() ? 'text' : 'filled'" (click)="playAnother()">New world</button>
      <button matButton (click)="tryAgain()">Try again</button>
    </div>
  `,
  styleUrl: './result-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultCard {
  private readonly store = inject(Store);

  readonly game = input.required<SavedGame>();
  readonly ending = input.required<Ending>();

  protected readonly losingMove = computed(() => describeLosingMove(this.ending()));
  protected readonly isShort = computed(() => !!this.ending().losingMove);

  protected goBack(): void {
    const entry = (this.ending().losingMove?.number ?? 1) - 1;
    this.store.dispatch(ResultActions.goBackPressed({ entry }));
  }

  protected tryAgain(): void {
    this.store.dispatch(ResultActions.tryAgainPressed({ entry: this.ending().beganAt }));
  }

  protected playAnother(): void {
    this.store.dispatch(ResultActions.nextGamePressed({ game: anotherLike(this.game()) }));
  }
}
