import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { formatDay, seedOfDay } from '@engine/flatworld/challenge/daily';
import { Store } from '@ngrx/store';
import { interval, map } from 'rxjs';
import { ChallengeLink, challengesOf, describeStreak } from '../games/challenges/challenge-record';
import { challengesFeature } from '../games/challenges/challenges.reducer';

/** The date is read this often, which follows midnight, a sleeping laptop and a changed clock alike. */
const DATE_CHECK_MS = 1_000;
const DAYS_BEFORE = [1, 2, 3, 4, 5, 6, 7];

/** Today's three Flatworld challenges, those of the week before, and the streak. */
@Component({
  selector: 'app-daily-challenges',
  imports: [RouterLink],
  templateUrl: './daily-challenges.html',
  styleUrl: './daily-challenges.scss',
  host: { role: 'region', 'aria-label': 'Today’s challenges' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyChallenges {
  private readonly records = inject(Store).selectSignal(challengesFeature.selectRecords);
  private readonly now = toSignal(interval(DATE_CHECK_MS).pipe(map(() => new Date())), {
    initialValue: new Date(),
    equal: (a, b) => a.toDateString() === b.toDateString(),
  });

  protected readonly today = computed(() => this.dayOf(0, { weekday: 'long' }));
  protected readonly week = computed(() =>
    DAYS_BEFORE.map((days) => this.dayOf(days, { weekday: 'short', month: 'short' })),
  );
  protected readonly streak = computed(() => describeStreak(this.records(), this.now()));

  protected standingOf({ record }: ChallengeLink): string {
    if (record?.wonOn) return record.helped ? '✓ Won, with help' : '✓ Won';
    return record?.latest ? 'Go on' : 'Play';
  }

  private dayOf(
    daysBefore: number,
    format: Intl.DateTimeFormatOptions,
  ): { date: string | null; challenges: ChallengeLink[] } {
    const seed = seedOfDay(this.now(), daysBefore);
    return { date: formatDay(seed, format), challenges: challengesOf(this.records(), seed) };
  }
}
