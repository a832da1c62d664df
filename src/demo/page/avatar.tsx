import { useTable } from './table.ts';

export function Avatar({ memberId }: { memberId: string }) {
  const { members } = useTable().view;
  const place = members.findIndex(({ id }) => id === memberId);
  return (
    <span class={`avatar tint-${place % 4}`} aria-hidden="true">
      {members[place]?.name[0]}
    </span>
  );
}

export function useName(memberId: string): string {
  return useTable().view.members.find(({ id }) => id === memberId)?.name ?? 'Someone';
}
