import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Router } from '@angular/router';
import { formatDay } from '@engine/flatworld/challenge/daily';
import { SavedGame } from '@engine/saved-game';
import { Action, Store } from '@ngrx/store';
import { ChallengeLink, challengesOf, describeStreak } from '../games/challenges/challenge-record';
import { challengesFeature } from '../games/challenges/challenges.reducer';
import { ResultActions } from '../games/games.actions';
import { anotherLike } from '../games/kept-game';
import { shareTextOf } from './challenge/challenge-words';
import { selectChallenge, selectOutcome } from './challenge/challenge.selectors';
import { Ending } from './solver/solver.selectors';
import { describeLosingMove } from './words/ending-words';

interface Choice {
  readonly label: string;
  readonly run: () => void;
}

/** The end of a game: the move that lost it, how the day stands, and what to do next. */
@Component({
  selector: 'app-result-card',
  imports: [MatButton],
  template: `
    <div class="words">
      <p>{{ losingMove() }}</p>
      @if (streak(); as streak) {
        <p class="day">
          @for (challenge of levels(); track challenge.level) {
            <span [class.won]="challenge.record?.wonOn"
              >{{ challenge.name }}{{ challenge.record?.wonOn ? ' ✓' : '' }}</span
            >&ngsp;
          }
          <span class="streak">{{ streak }}</span>
        </p>
      }
    </div>
    <div class="button-row">
      @for (choice of choices(); track choice.label) {
        <button [matButton]="$first ? 'filled' : 'text'" (click)="choice.run()">
          {{ choice.label }}
        </button>
      }
    </div>
  `,
  styleUrl: './result-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultCard {
  private readonly store = inject(Store);
  private readonly router = inject(Router);
  private readonly records = this.store.selectSignal(challengesFeature.selectRecords);
  private readonly challenge = this.store.selectSignal(selectChallenge);
  private readonly outcome = this.store.selectSignal(selectOutcome);

  readonly game = input.required<SavedGame>();
  readonly ending = input.required<Ending>();

  protected readonly losingMove = computed(() => describeLosingMove(this.ending()));
  protected readonly levels = computed(() => {
    const challenge = this.challenge();
    return challenge ? challengesOf(this.records(), challenge.seed) : [];
  });
  protected readonly streak = computed(() => {
    const isDaily = formatDay(this.challenge()?.seed ?? '') && this.outcome()?.type !== 'received';
    return isDaily ? describeStreak(this.records(), new Date()) : null;
  });

  /** The main one comes first. */
  protected readonly choices = computed((): Choice[] => {
    const { saved, goal, losingMove, beganAt } = this.ending();
    const challenge = this.challenge();
    const outcome = this.outcome();
    if (outcome?.type === 'received') {
      const own = this.levels().filter(({ level }) => level === challenge?.level);
      return own.map((link) => this.opening('Play it yourself', link));
    }
    if (challenge && outcome?.type === 'won') {
      const text = shareTextOf(challenge, outcome.record);
      const share = ResultActions.sharePressed({ game: this.game(), text });
      return [this.next(), this.dispatching('Share', share)];
    }
    const tryAgain = this.dispatching(
      'Try again',
      ResultActions.tryAgainPressed({ entry: beganAt }),
    );
    if (losingMove) {
      const goBack = ResultActions.goBackPressed({ entry: losingMove.number - 1 });
      return [this.dispatching('Go back', goBack), tryAgain, this.next()];
    }
    const isDone = !challenge && saved >= (goal?.survivors ?? 0);
    return isDone ? [this.next(), tryAgain] : [tryAgain, this.next()];
  });

  /** The seed's next challenge that is not yet won, going round, or else a fresh seed. */
  private next(): Choice {
    const levels = this.levels();
    const at = levels.findIndex(({ level }) => level === this.challenge()?.level);
    const open = [...levels.slice(at + 1), ...levels.slice(0, at)].find(
      ({ record }) => !record?.wonOn,
    );
    if (open) return this.opening(`Play ${open.name}`, open);
    const another = ResultActions.nextGamePressed({ game: anotherLike(this.game()) });
    return this.dispatching('New world', another);
  }

  private dispatching(label: string, action: Action): Choice {
    return { label, run: () => this.store.dispatch(action) };
  }

  private opening(label: string, { query }: ChallengeLink): Choice {
    return { label, run: () => void this.router.navigate(['flatworld'], { queryParams: query }) };
  }
}
