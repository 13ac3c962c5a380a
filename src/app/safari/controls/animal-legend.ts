import { ChangeDetectionStrategy, Component } from '@angular/core';
import { ANIMALS, preyOf } from '@engine/safari/animal';
import { AnimalIcon } from './animal-icon';

/** Who defeats whom, as the animals themselves answer it. */
@Component({
  selector: 'app-animal-legend',
  imports: [AnimalIcon],
  template: `
    <ul aria-label="Who defeats whom">
      @for (entry of entries; track entry.animal.letter) {
        <li>
          <app-animal-icon [animal]="entry.animal" />
          <span
            ><b>{{ entry.animal.name }}</b> defeats {{ entry.prey }}</span
          >
        </li>
      }
    </ul>
  `,
  styleUrl: './legend.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnimalLegend {
  protected readonly entries = ANIMALS.map((animal) => ({
    animal,
    prey:
      preyOf(animal)
        .map(({ name }) => name)
        .join(', ') || 'nobody',
  }));
}
