import type { ReactNode } from 'react';
import type { Choice } from '../forms/fields';
import { IconButton } from '../parts/Icon';
import { openDrawer } from './desk';

/** Focuses the field that is marked for it, or else the panel, so that Tab goes on from here. */
export function takeFocus(panel: HTMLElement | null): void {
  const field = panel?.querySelector<HTMLInputElement>(
    '[data-first] input, input[data-first], textarea[data-first]',
  );
  (field ?? panel)?.focus();
  if (field?.tagName === 'INPUT') field.select();
}

/** One of the GM's panels. It is a dialog, so the battle's keys leave it alone, but the map stays in reach. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section
      className="gm-panel panel form"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      ref={takeFocus}
      onKeyDown={({ key }) => key === 'Escape' && openDrawer(null)}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => openDrawer(null)} />
      </header>
      {children}
    </section>
  );
}

export function SmallButton({
  label,
  onClick,
  children,
}: {
  label?: string;
  onClick(): void;
  children: ReactNode;
}): ReactNode {
  return (
    <button type="button" className="button small" aria-label={label} title={label} onClick={onClick}>
      {children}
    </button>
  );
}

interface TabsProps<Value extends string> {
  label: string;
  choices: readonly Choice<Value>[];
  value?: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A row of buttons, of which one may be down. */
export function Tabs<Value extends string>({ label, choices, value, onChange }: TabsProps<Value>): ReactNode {
  return (
    <fieldset className="chips tabs" aria-label={label}>
      {choices.map(([choice, words]) => (
        <button
          key={choice}
          type="button"
          className="button small"
          aria-pressed={value && choice === value}
          onClick={() => onChange(choice)}
        >
          {words}
        </button>
      ))}
    </fieldset>
  );
}
