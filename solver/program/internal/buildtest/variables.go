package buildtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/trace/data"
)

// Variables writes a row for each line that is about to run, and for each call and return. A row has the
// variables in reach that differ from the row before. Those of a caller begin with its function's name.
// An object that several of them hold directly has #1 or the like before it.
func Variables(log *marks.Log) string {
	var out strings.Builder
	var before []string
	for _, look := range log.Looks[min(1, len(log.Looks)):] {
		scope := log.Data.Scope(look.Scope)
		place := fmt.Sprint(look.Line)
		if look.IsEvent {
			place = map[marks.Kind]string{marks.Enter: "enter", marks.Return: "return", marks.Yield: "yield", marks.Cut: "cut"}[log.Events[look.Event].Kind]
		}
		now := describe(log.Data, scope, look.Time)
		changed := slices.DeleteFunc(slices.Clone(now), func(v string) bool { return slices.Contains(before, v) })
		fmt.Fprintln(&out, strings.TrimSpace(fmt.Sprintf("%s %s: %s", scope.Function, place, strings.Join(changed, " "))))
		before = now
	}
	if log.Data != nil && !log.AllLooked {
		out.WriteString("the variables end\n")
	}
	return out.String()
}

func describe(h *data.History, scope *data.Scope, t data.Time) (described []string) {
	variables := slices.DeleteFunc(h.Variables(scope, t), func(v data.Variable) bool { return v.Origin == data.Field })
	if caller := h.Scope(scope.Caller); caller != nil {
		for _, v := range h.Variables(caller, t) {
			if v.Name = caller.Function + "." + v.Name; v.Origin == data.Local {
				variables = append(variables, v)
			}
		}
	}
	holders := map[data.ID]int{}
	for _, v := range variables {
		holders[v.Value.ID()]++
	}
	labels := map[data.ID]string{}
	for _, v := range variables {
		if id := v.Value.ID(); id != 0 && holders[id] > 1 && labels[id] == "" {
			labels[id] = fmt.Sprint("#", len(labels)+1)
		}
		described = append(described, v.Name+"="+labels[v.Value.ID()]+v.Value.Literal())
	}
	return described
}
