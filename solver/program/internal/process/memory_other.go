//go:build unix && !linux && !darwin

package process

// Memory is not measured on these systems.
type census struct{}

func (g *group) usesMoreThan(int64) bool { return false }
