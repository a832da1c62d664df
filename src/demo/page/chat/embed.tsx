import type { Embed, Picture } from '../../protocol.ts';
import { Link } from './link.tsx';
import { Markdown } from './markdown.tsx';
import { formatTime } from './time.ts';

export function EmbedCard({ embed }: { embed: Embed }) {
  const { color, author, title, url = '', description, fields, image, thumbnail, footer, timestamp } = embed;
  const stripe = color ? `#${color.toString(16).padStart(6, '0')}` : undefined;
  const footnote = [footer?.text, timestamp && formatTime(new Date(timestamp))].filter(Boolean).join(' • ');
  return (
    <div class="embed" style={{ borderLeftColor: stripe }}>
      <div class="embed-top">
        <div class="embed-words">
          {author && <p class="embed-author">{author.name}</p>}
          {title && (
            <div class="embed-title">
              <Link to={url}>
                <Markdown text={title} />
              </Link>
            </div>
          )}
          {description && <Markdown text={description} />}
          {!!fields?.length && (
            <dl>
              {fields.map(({ name, value, inline }, index) => (
                <div key={index} class={inline ? 'inline' : ''}>
                  <dt>
                    <Markdown text={name} />
                  </dt>
                  <dd>
                    <Markdown text={value} />
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </div>
        {thumbnail && <Image picture={thumbnail} class="thumbnail" />}
      </div>
      {image && <Image picture={image} />}
      {footnote && <p class="embed-footer">{footnote}</p>}
    </div>
  );
}

/** Shows attachments only, so that nothing is fetched from elsewhere. */
export function Image({ picture, class: look = 'picture' }: { picture: Picture; class?: string }) {
  if (!picture.url.startsWith('/')) return null;
  return (
    <a class={look} href={picture.url} target="_blank" rel="noreferrer">
      <img src={picture.url} alt={picture.description ?? 'Image'} />
    </a>
  );
}
