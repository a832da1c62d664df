import { useState } from 'preact/hooks';
import type { Button, Menu } from '../../protocol.ts';
import { Icon } from '../icons.tsx';
import { useTable } from '../table.ts';
import { Link } from './link.tsx';

export function Control({ control, postId }: { control: Button | Menu; postId: string }) {
  const { act } = useTable();
  const use = (picked?: string[]) => act({ kind: 'use', postId, controlId: control.id, picked });
  if (control.kind === 'menu') return <Dropdown menu={control} onPick={use} />;
  if (control.style === 'link') {
    return (
      <Link class="button secondary" to={control.id}>
        {control.label} ↗
      </Link>
    );
  }
  return (
    <button type="button" class={`button ${control.style}`} disabled={control.disabled} onClick={() => use()}>
      {control.label}
    </button>
  );
}

/** Not a `<select>`, which would send a choice at the first arrow key, and has no room for descriptions. */
function Dropdown({ menu, onPick }: { menu: Menu; onPick(values: string[]): void }) {
  const [open, setOpen] = useState(false);
  const [picked, setPicked] = useState(menu.picked);
  const shown = menu.choices.filter(({ value }) => picked.includes(value)).map(({ label }) => label);

  const finish = (values: string[]) => {
    setOpen(false);
    onPick(values);
  };
  const pick = (value: string) => {
    if (!menu.multiple) return finish([value]);
    setPicked(picked.includes(value) ? picked.filter((it) => it !== value) : [...picked, value]);
  };
  const steer = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Escape: 0 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    setOpen(event.key !== 'Escape');
    buttons[to]?.focus();
  };

  return (
    <fieldset class="dropdown" disabled={menu.disabled} onKeyDown={steer}>
      <button type="button" class="field" aria-expanded={open} onClick={() => setOpen(!open)}>
        {shown.join(', ') || menu.placeholder} <Icon name="down" />
      </button>
      {open && (
        <div class="choices">
          {menu.choices.map(({ label, value, detail }) => (
            <button key={value} type="button" aria-pressed={picked.includes(value)} onClick={() => pick(value)}>
              {label} {detail && <small>{detail}</small>}
            </button>
          ))}
          {menu.multiple && (
            <button type="button" class="button primary" onClick={() => finish(picked)}>
              Done
            </button>
          )}
        </div>
      )}
    </fieldset>
  );
}
