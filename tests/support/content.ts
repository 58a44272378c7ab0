export const uploadUrl = (user, input) =>
  `${user.url}/api/content/upload?options=${encodeURIComponent(JSON.stringify(input))}`

export async function upload(user, input, body) {
  const headers = { authorization: `Bearer ${user.token}` }
  const response = await fetch(uploadUrl(user, input), { method: 'PUT', headers, body })
  return { status: response.status, ...(await response.json()) }
}
