import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder, ReactiveFormsModule, ValidatorFn } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatButtonToggle, MatButtonToggleGroup } from '@angular/material/button-toggle';
import { ErrorStateMatcher } from '@angular/material/core';
import { MatInputModule } from '@angular/material/input';
import { Level } from '@engine/flatworld/challenge/challenge';
import { Size } from '@engine/grid';
import { freshSeed } from '@engine/random';
import { Result } from '@engine/result';
import { SavedGame, seedOf } from '@engine/saved-game';
import { checkRoundyCount, numberOf, parseSeed, parseSide } from '@engine/settings';
import { merge } from 'rxjs';
import { LEVEL_NAMES, restarted, seededGame, settingsOf } from '../../games/kept-game';
import { IconButton } from '../../ui/icons/icon-button';

/** A validator from one of the engine's checks. The error is the engine's own message. */
function validatorOf(check: (text: string) => Result<unknown> | null): ValidatorFn {
  return ({ value }) => {
    const result = check(value);
    return result?.ok === false ? { message: result.message } : null;
  };
}

/** The form for a new game. It starts out with the set-up of the game that is open. */
@Component({
  selector: 'app-setup-form',
  imports: [
    IconButton,
    MatButton,
    MatButtonToggle,
    MatButtonToggleGroup,
    MatInputModule,
    ReactiveFormsModule,
  ],
  templateUrl: './setup-form.html',
  styleUrl: './setup-form.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetupForm {
  readonly game = input.required<SavedGame>();
  readonly submitted = output<SavedGame>();

  /** Moves leave the set-up as it is, and so they leave alone what the user has typed. */
  private readonly setup = computed(() => this.game().setup);

  protected readonly isFlatworld = computed(() => this.game().puzzle === 'flatworld');

  protected readonly form = inject(NonNullableFormBuilder).group({
    level: '' as Level | '',
    seed: '',
    width: '',
    height: '',
    roundies: '',
  });
  protected readonly numberFields = computed(() => [
    { name: 'width', label: 'Width' },
    { name: 'height', label: this.isFlatworld() ? 'Depth' : 'Height' },
    ...(this.isFlatworld() ? [{ name: 'roundies', label: 'Roundies' }] : []),
  ]);
  protected readonly levels = Object.entries(LEVEL_NAMES);
  protected readonly restarted = restarted;
  /** A field shows its problem as it is typed, and not only once it has been left. */
  protected readonly whileTyping: ErrorStateMatcher = { isErrorState: (field) => !!field?.invalid };

  constructor() {
    const { level, seed, width, height, roundies } = this.form.controls;
    // An empty seed is fine: one will be drawn.
    seed.setValidators(validatorOf((text) => (text.trim() ? parseSeed(text) : null)));
    width.setValidators(validatorOf((text) => parseSide(text, 'Width')));
    height.setValidators(validatorOf((text) => parseSide(text, this.numberFields()[1].label)));
    roundies.setValidators(
      validatorOf((text) =>
        this.isFlatworld() && width.valid && height.valid
          ? checkRoundyCount(text, this.size())
          : null,
      ),
    );
    // How many Roundies fit depends on the size.
    merge(width.valueChanges, height.valueChanges)
      .pipe(takeUntilDestroyed())
      .subscribe(() => roundies.updateValueAndValidity());
    // A challenge has its size and its Roundies from its level.
    level.valueChanges.pipe(takeUntilDestroyed()).subscribe((chosen) => {
      for (const field of [width, height, roundies]) field[chosen ? 'disable' : 'enable']();
    });
    effect(() => this.show(this.setup()));
  }

  protected drawSeed(): void {
    this.form.controls.seed.setValue(freshSeed());
    this.form.markAsDirty();
  }

  /** An untouched form asks for a fresh seed. A changed one is used as it stands. */
  protected submit(): void {
    if (this.form.invalid) return;
    const { level, roundies, seed } = this.form.getRawValue();
    const typed = parseSeed(this.form.dirty ? seed : '');
    const settings = { level: level || null, size: this.size(), roundies: numberOf(roundies) };
    this.submitted.emit(
      seededGame(this.game().puzzle, typed.ok ? typed.value : freshSeed(), settings),
    );
    this.form.markAsPristine();
  }

  private size(): Size {
    const { width, height } = this.form.getRawValue();
    return { width: numberOf(width), height: numberOf(height) };
  }

  private show(setup: SavedGame['setup']): void {
    const { level, size, roundies } = settingsOf(setup);
    untracked(() =>
      this.form.reset({
        level: level ?? '',
        seed: seedOf(setup) ?? '',
        width: String(size.width),
        height: String(size.height),
        roundies: String(roundies),
      }),
    );
  }
}
