import { createTheme, type CSSVariablesResolver } from '@mantine/core'

// The first two hold only Devanagari. Behind another font, Chromium goes on showing the boxes that it drew while ours loaded.
const fontFamily =
  "'Windows Devanagari', 'Noto Sans Devanagari', system-ui, 'Segoe UI', Roboto, 'Noto Sans', sans-serif"
const size = (pixels: number) => ({ fontSize: `${pixels / 10}rem` })

// The list scrolls itself, which is how a screen reader knows that the arrow keys move it.
const ownScrolling = {
  defaultProps: { withScrollArea: false },
  styles: (_theme: unknown, { maxDropdownHeight = 220 }) => ({
    options: { maxHeight: maxDropdownHeight, overflowY: 'auto' },
  }),
}

/** Mantine's box learns of a list that was drawn on opening only at its next render, and says "collapsed" till then. */
function announceList(list: HTMLElement) {
  const box = document.querySelector('[aria-haspopup=listbox][data-expanded]')
  const frame = requestAnimationFrame(() => {
    box?.setAttribute('aria-controls', list.id)
    if (box?.ariaExpanded) box.ariaExpanded = 'true'
  })
  return () => {
    cancelAnimationFrame(frame)
    box?.removeAttribute('aria-controls')
    if (box?.ariaExpanded) box.ariaExpanded = 'false'
  }
}

export const theme = createTheme({
  scale: 1.6,
  fontFamily,
  primaryColor: 'shala',
  primaryShade: 7,
  colors: {
    shala: [
      '#e7f6f2',
      '#d0ece5',
      '#a2d9cc',
      '#70c4b1',
      '#47b19b',
      '#2aa08a',
      '#168572',
      '#0b6b5d',
      '#08584c',
      '#05453c',
    ],
  },
  respectReducedMotion: true,
  defaultRadius: 'md',
  components: {
    Autocomplete: ownScrolling,
    MultiSelect: ownScrolling,
    Select: ownScrolling,
    TagsInput: ownScrolling,
    // Orange on pale orange is too faint.
    Alert: { styles: { label: { color: 'var(--mantine-color-text)' } } },
    // A closed list of fifty classes is otherwise drawn with its screen.
    Combobox: { defaultProps: { keepMounted: false } },
    ComboboxOptions: { defaultProps: { ref: announceList } },
    // A dialog's title would be announced as a second banner of the page.
    DrawerHeader: { defaultProps: { role: 'none' } },
    ModalHeader: { defaultProps: { role: 'none' } },
    // Otherwise 5,000 is read as 5.000, and a number out of range is quietly changed.
    NumberInput: { defaultProps: { allowedDecimalSeparators: ['.'], clampBehavior: 'none' } },
    // An open menu or list would otherwise lie outside every landmark of the page.
    Popover: { defaultProps: { portalProps: { target: 'main' } } },
  },
  breakpoints: { xs: '37.5em' },
  headings: { fontFamily, fontWeight: '650', sizes: { h1: size(24), h2: size(19), h3: size(16) } },
})

/** Mantine's own greys and reds are too faint to read on an old monitor. */
export const readableColours: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#565e66',
    '--mantine-color-error': '#c02626',
    '--mantine-color-placeholder': '#6c747c',
  },
  dark: {
    '--mantine-color-anchor': 'var(--mantine-color-shala-3)',
    '--mantine-color-dimmed': '#b0b0b0',
    '--mantine-color-error': '#ff8787',
    '--mantine-color-placeholder': '#9c9c9c',
  },
})
