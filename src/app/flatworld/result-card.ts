import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { LEVELS } from '@engine/flatworld/challenge/challenge';
import { SavedGame } from '@engine/saved-game';
import { formatNumber } from '@engine/wording';
import { Store } from '@ngrx/store';
import { challengeKey, challengesFeature } from '../games/challenges/challenges.reducer';
import { ResultCardActions } from '../games/games.actions';
import { anotherLike, describeSetup, restarted, seededGame, settingsOf } from '../games/kept-game';
import { SharingActions } from '../games/sharing/sharing.actions';
import { FlatworldPageActions } from './state/flatworld.actions';
import { Ending } from './state/flatworld.selectors';

/** The end of a game: the survivors against the goal, the move that lost it, and what to do next. */
@Component({
  selector: 'app-result-card',
  imports: [MatButton],
  template: `
    <h2 [class.brief]="ending().losingMove">{{ summary() }}</h2>
    @if (ending().losingMove; as move) {
      <p>
        <span>Move {{ move.number }} lost it: {{ move.text }}.</span>
        <button matButton aria-label="Go back to before that move" (click)="goBack(move.number)">
          Go back
        </button>
      </p>
    }
    <div class="button-row">
      <button matButton="outlined" (click)="start(restarted(game()))">Try again</button>
      <button matButton="tonal" (click)="start(next())">
        {{ challenge() ? 'Next challenge' : 'Play another world' }}
      </button>
      @if (challenge()) {
        <button matButton="outlined" (click)="share()">Share</button>
      }
    </div>
  `,
  styleUrl: './result-card.scss',
  host: { role: 'region', 'aria-label': 'Result' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultCard {
  private readonly store = inject(Store);
  private readonly records = this.store.selectSignal(challengesFeature.selectRecords);

  readonly game = input.required<SavedGame>();
  readonly ending = input.required<Ending>();

  protected readonly restarted = restarted;
  protected readonly challenge = computed(() => {
    const { setup } = this.game();
    return 'level' in setup ? setup : null;
  });

  protected readonly summary = computed(() => {
    const { saved, goal, goalName } = this.ending();
    const challenge = this.challenge();
    const name = goal.optimal ? `a ${goalName} of` : 'the best found,';
    const score = `${formatNumber(saved)} saved, against ${name} ${formatNumber(goal.survivors)}.`;
    if (!challenge || saved < goal.survivors) return score;
    const helped = this.records()[challengeKey(challenge.level, challenge.seed)]?.helped;
    return `${helped ? 'Won, with help' : 'Won'}: ${score}`;
  });

  /** The same seed's next level, or else a fresh seed. */
  protected next(): SavedGame {
    const game = this.game();
    const challenge = this.challenge();
    const level = challenge && LEVELS.at(LEVELS.indexOf(challenge.level) + 1);
    return level
      ? seededGame('flatworld', challenge.seed, { ...settingsOf(challenge), level })
      : anotherLike(game);
  }

  protected start(game: SavedGame): void {
    this.store.dispatch(ResultCardActions.nextGamePressed({ game }));
  }

  protected goBack(move: number): void {
    this.store.dispatch(FlatworldPageActions.historyJumped({ entry: move - 1, detail: 0 }));
  }

  protected share(): void {
    const text = `Flatworld, ${describeSetup(this.game().setup)}. ${this.summary()}`;
    this.store.dispatch(SharingActions.resultShared({ game: this.game(), text }));
  }
}
