import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { LEVELS } from '@engine/flatworld/challenge/challenge';
import { seedOfDay, streakOf } from '@engine/flatworld/challenge/daily';
import { counted } from '@engine/wording';
import { Store } from '@ngrx/store';
import { interval, map } from 'rxjs';
import { challengeKey, challengesFeature } from '../games/challenges/challenges.reducer';
import { LEVEL_NAMES } from '../games/kept-game';

/** The date is read this often, which follows midnight, a sleeping laptop and a changed clock alike. */
const DATE_CHECK_MS = 1_000;

/** Today's three Flatworld challenges, which of them are won, and the streak of days with a win. */
@Component({
  selector: 'app-daily-challenges',
  imports: [RouterLink],
  template: `
    <h3 class="title">Today’s challenges</h3>
    <p>Flatworld, {{ today() }}. Place one Roundy well, and save the target.</p>
    @for (challenge of challenges(); track challenge.level) {
      <a routerLink="/flatworld" [queryParams]="challenge.query">
        <b>{{ challenge.name }}</b>&ngsp;<span>{{ challenge.standing }}</span>
      </a>
    }
    <p>
      Streak: <b>{{ streak() }}</b>
    </p>
  `,
  styles: `
    :host {
      display: flex;
      flex: 1;
      flex-direction: column;
      justify-content: space-between;
      gap: 8px;
      width: 100%;
    }

    p {
      margin: 0;
    }

    a {
      display: flex;
      justify-content: space-between;
      padding: 14px 16px;
      border-radius: 12px;
      background: var(--mat-sys-surface);
      font-size: 16px;
      text-decoration: none;

      &:hover {
        text-decoration: underline;
      }
    }
  `,
  host: { role: 'region', 'aria-label': 'Today’s challenges' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyChallenges {
  private readonly records = inject(Store).selectSignal(challengesFeature.selectRecords);
  private readonly now = toSignal(interval(DATE_CHECK_MS).pipe(map(() => new Date())), {
    initialValue: new Date(),
    equal: (a, b) => a.toDateString() === b.toDateString(),
  });

  protected readonly today = computed(() => seedOfDay(this.now()));
  protected readonly challenges = computed(() =>
    LEVELS.map((level) => {
      const record = this.records()[challengeKey(level, this.today())];
      const won = record?.helped ? '✓ Won, with help' : '✓ Won';
      // The same id all day, so that the link resumes the game.
      const query = { level, seed: this.today(), game: `${level}-${this.today()}` };
      return { level, query, name: LEVEL_NAMES[level], standing: record?.wonOn ? won : 'Play' };
    }),
  );
  protected readonly streak = computed(() => {
    const days = Object.values(this.records()).flatMap((record) => record?.wonOn ?? []);
    return counted(streakOf(new Set(days), this.now()), 'day');
  });
}
