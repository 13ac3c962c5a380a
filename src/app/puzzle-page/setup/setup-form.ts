import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { ErrorStateMatcher } from '@angular/material/core';
import { MatInputModule } from '@angular/material/input';
import { freshSeed } from '@engine/random';
import { SavedGame } from '@engine/saved-game';
import { IconButton } from '../../ui/icons/icon-button';
import { SetupFields, fieldsOf, gameOf, problemsOf } from './setup-fields';

@Component({
  selector: 'app-setup-form',
  imports: [IconButton, MatButton, MatInputModule, ReactiveFormsModule],
  templateUrl: './setup-form.html',
  styleUrl: './setup-form.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetupForm {
  readonly game = input.required<SavedGame>();
  readonly submitted = output<SavedGame>();

  /** Moves leave the set-up as it is, and so they leave alone what the user has typed. */
  private readonly setup = computed(() => this.game().setup);

  protected readonly form = inject(NonNullableFormBuilder).group({
    seed: '',
    width: '',
    height: '',
    roundies: '',
  });
  private readonly edits = toSignal(this.form.valueChanges);
  protected readonly problems = computed(() => {
    this.edits();
    return problemsOf(this.game().puzzle, this.form.getRawValue());
  });
  protected readonly numberFields = computed(() => {
    const flat = this.game().puzzle === 'flatworld';
    const fields = [this.field('width', 'Width'), this.field('height', flat ? 'Depth' : 'Height')];
    return flat ? [...fields, this.field('roundies', 'Roundies')] : fields;
  });
  protected readonly seedField = this.field('seed', 'Seed');

  constructor() {
    effect(() => this.form.reset(fieldsOf(this.setup())));
  }

  protected drawSeed(): void {
    this.form.controls.seed.setValue(freshSeed());
  }

  protected submit(): void {
    const valid = Object.keys(this.problems()).length === 0;
    if (valid) this.submitted.emit(gameOf(this.game().puzzle, this.form.getRawValue()));
  }

  private field(
    name: keyof SetupFields,
    label: string,
  ): { name: keyof SetupFields; label: string; matcher: ErrorStateMatcher } {
    return { name, label, matcher: { isErrorState: () => name in this.problems() } };
  }
}
