import { Badge } from '@mantine/core'

export const StatusBadge = ({ color, children }: { color: string; children: string }) => (
  <Badge variant="dot" size="lg" tt="none" fw={500} miw="max-content" color={`${color}.5`}>
    {children}
  </Badge>
)
