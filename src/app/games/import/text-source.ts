import {
  ChangeDetectionStrategy,
  Component,
  OnInit,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { MatProgressBar } from '@angular/material/progress-bar';
import { Size, formatSize } from '@engine/grid';
import { Result, ok, refuse } from '@engine/result';
import { parseSize } from '@engine/settings';
import { checkInputSize, decodeText } from '@engine/text/decode';
import { counted, printable } from '@engine/wording';
import { LONGEST_SHOWN } from '../../ui/dialogs/dialog-frame';

export interface Submission {
  readonly text: string;
  readonly size?: Size;
}

/** Takes text by typing, paste, file picker or drop, and shows what went wrong with it. */
@Component({
  selector: 'app-text-source',
  imports: [FormsModule, MatButton, MatInputModule, MatProgressBar],
  templateUrl: './text-source.html',
  styleUrl: './text-source.scss',
  host: { '(document:drop)': 'takeDropped($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TextSource implements OnInit {
  readonly label = input.required<string>();
  readonly submitLabel = input.required<string>();
  /** A file or a paste that the user has handed over already. */
  readonly given = input<File | string | null>(null);
  readonly givenSize = input<Size>();
  readonly busy = input(false);
  readonly problem = input<string | null>(null);
  readonly submitted = output<Submission>();
  /** What is wrong: the given problem, or why the latest text was not even submitted. */
  readonly message = linkedSignal(this.problem);

  protected readonly text = signal('');
  protected readonly longText = signal<string | null>(null);
  protected readonly size = linkedSignal(() => {
    const size = this.givenSize();
    return size ? formatSize(size) : '';
  });

  protected readonly counted = counted;

  ngOnInit(): void {
    const given = this.given();
    if (given) void this.take(given);
  }

  protected async take(source: File | string): Promise<void> {
    const text = await textOf(source);
    if (!text.ok) return this.message.set(text.message);
    const long = text.value.length > LONGEST_SHOWN;
    this.longText.set(long ? text.value : null);
    this.text.set(long ? '' : text.value);
    this.submit();
  }

  protected takePicked(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    if (file) void this.take(file);
    // Lets the same file be picked again once it has been corrected.
    picker.value = '';
  }

  protected takeDropped(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void this.take(file);
  }

  protected takeLongPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    void this.take(text);
  }

  protected edit(text: string): void {
    this.text.set(text);
    this.longText.set(null);
  }

  protected submit(): void {
    const size = this.size().trim() ? parseSize(this.size()) : null;
    if (size?.ok === false) return this.message.set(size.message);
    this.message.set(null);
    this.submitted.emit({ text: this.longText() ?? this.text(), size: size?.value });
  }
}

async function textOf(source: File | string): Promise<Result<string>> {
  const fits = checkInputSize(typeof source === 'string' ? source.length : source.size);
  if (!fits.ok) return fits;
  if (typeof source === 'string') return ok(source);
  try {
    return decodeText(new Uint8Array(await source.arrayBuffer()));
  } catch {
    return refuse(`${printable(source.name)} cannot be read. Is it a folder?`);
  }
}
