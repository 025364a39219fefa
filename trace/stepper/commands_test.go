package stepper

import "testing"

func TestAKeyInQuotesStaysAsItWasTyped(t *testing.T) {
	expect(t, tidy(" print \t ｄ［\"a  ，b\"] "), `print d["a  ，b"]`)
}
