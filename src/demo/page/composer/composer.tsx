import { useName } from '../avatar.tsx';
import { Icon } from '../icons.tsx';
import { useTable } from '../table.ts';
import { EMPTY, fill, moveOn } from './draft.ts';
import { OfferList } from './offer-list.tsx';
import { useComposer } from './use-composer.ts';

/** The message box: a command, a pill for each option, and a tail in which to type the next. */
export function Composer({ problem }: { problem?: string }) {
  const speaker = useName(useTable().seat.memberId);
  const { box, draft, list, change, submit, combobox, onFocus, onFocusOut } = useComposer();

  return (
    <footer class="composer">
      <p class="problem" role="alert">
        {problem}
      </p>
      {list && <OfferList {...list} onPick={({ result }) => change(result)} />}
      <form ref={box} onFocusOut={onFocusOut}>
        <button
          type="button"
          class="icon-button"
          aria-label={draft.command ? 'Clear the command' : 'Browse commands'}
          onClick={() => change(draft.command ? EMPTY : { ...EMPTY, tail: '/' })}
        >
          <Icon name={draft.command ? 'close' : 'slash'} />
        </button>
        <div class="entries">
          {draft.command && <b>/{draft.command.path}</b>}
          {draft.entries.map(({ option, text }) => (
            <span key={option.name} class="pill">
              <label for={`option-${option.name}`}>{option.name}</label>
              {option.kind === 'file' ? (
                <input
                  id={`option-${option.name}`}
                  name={option.name}
                  type="file"
                  onFocus={onFocus(option.name)}
                  onChange={({ currentTarget }) =>
                    change(moveOn(fill(draft, { option, text: '', file: currentTarget.files?.[0] })))
                  }
                />
              ) : (
                <input
                  {...combobox(option.name)}
                  id={`option-${option.name}`}
                  value={text}
                  size={Math.max(text.length, 3)}
                  inputMode={option.kind === 'number' ? 'numeric' : 'text'}
                />
              )}
            </span>
          ))}
          <input
            {...combobox()}
            class="tail"
            aria-label="Command"
            value={draft.tail}
            placeholder={draft.command ? '' : `Type / for commands, as ${speaker}`}
          />
        </div>
        <button type="button" class="icon-button send" aria-label="Send" disabled={!draft.command} onClick={submit}>
          <Icon name="send" />
        </button>
      </form>
    </footer>
  );
}
