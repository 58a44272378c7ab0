import { Button, type ButtonProps } from '@mantine/core'

/** A drive's path can be wider than the window, so the label wraps. */
export const DriveButton = (props: ButtonProps & { onClick(): void }) => (
  <Button
    h="auto"
    py="xs"
    styles={{ label: { whiteSpace: 'normal', overflowWrap: 'anywhere', lineHeight: 1.3 } }}
    {...props}
  />
)
