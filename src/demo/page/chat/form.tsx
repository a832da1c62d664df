import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Form, Menu, TextBox } from '../../protocol.ts';
import { useTable } from '../table.ts';

export function FormDialog({ form, onClose }: { form: Form; onClose(): void }) {
  const { act } = useTable();
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const submit = async (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const filled = new FormData(event.currentTarget);
    const values = Object.fromEntries(form.fields.map(({ input }) => [input.id, filled.getAll(input.id).map(String)]));
    const outcome = await act({ kind: 'submit', formId: form.id, values });
    setProblem(outcome.problem);
    if (!outcome.problem) dialog.current?.close();
  };

  return (
    <dialog ref={dialog} aria-labelledby="form-title" onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id="form-title">{form.title}</h2>
        {form.fields.map((field) => (
          <Field key={field.input.id} {...field} />
        ))}
        {problem && <p class="problem">{problem}</p>}
        <div class="row">
          <button type="button" class="button secondary" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="button primary">
            Submit
          </button>
        </div>
      </form>
    </dialog>
  );
}

function Field({ label, description, required, input }: Form['fields'][number]) {
  return (
    <div class="form-field">
      <label for={`field-${input.id}`} class={required ? 'required' : ''}>
        {label}
      </label>
      {description && <small>{description}</small>}
      {input.kind === 'menu' ? <Select menu={input} required={required} /> : <Box box={input} required={required} />}
    </div>
  );
}

const identify = (id: string) => ({ id: `field-${id}`, name: id, class: 'field' });

function Box({ box: { kind, id, placeholder, value, maxLength }, required }: { box: TextBox; required: boolean }) {
  const shared = { ...identify(id), placeholder, maxLength, required, defaultValue: value };
  return kind === 'line' ? <input {...shared} type="text" autocomplete="off" /> : <textarea {...shared} rows={6} />;
}

function Select({ menu, required }: { menu: Menu; required: boolean }) {
  const [picked, setPicked] = useState(menu.picked);
  return (
    <select
      {...identify(menu.id)}
      multiple={menu.multiple}
      required={required}
      onChange={({ currentTarget }) => setPicked([...currentTarget.selectedOptions].map(({ value }) => value))}
    >
      {!menu.multiple && <option value="">{menu.placeholder}</option>}
      {menu.choices.map(({ label, value }) => (
        <option key={value} value={value} selected={picked.includes(value)}>
          {label}
        </option>
      ))}
    </select>
  );
}
