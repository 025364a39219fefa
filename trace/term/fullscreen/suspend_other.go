//go:build !unix

package fullscreen

func canSuspend() bool { return false }
