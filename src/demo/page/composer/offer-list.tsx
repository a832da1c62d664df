import { useLayoutEffect } from 'preact/hooks';
import type { Offer } from './offers.ts';

export const OFFERS_ID = 'offers';
export const offerId = (index: number) => `offer-${index}`;

interface Props {
  heading: string;
  offers: Offer[];
  active: number;
  onPick(offer: Offer): void;
}

export function OfferList({ heading, offers, active, onPick }: Props) {
  useLayoutEffect(() => {
    document.getElementById(offerId(active))?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  return (
    <div class="offers">
      <p>{heading}</p>
      <div id={OFFERS_ID} role="listbox" aria-label={heading} tabIndex={-1} onMouseDown={keepFocus}>
        {offers.map((offer, index) => (
          <button
            key={index}
            id={offerId(index)}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => onPick(offer)}
          >
            <b>{offer.label}</b> <small>{offer.detail}</small>
          </button>
        ))}
      </div>
    </div>
  );
}

/** The list is open only while the composer has the focus, so a click on it mustn't take that away. */
const keepFocus = (event: Event) => event.preventDefault();
