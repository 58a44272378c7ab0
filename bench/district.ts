export async function benchDistrict() {
  return []
}
