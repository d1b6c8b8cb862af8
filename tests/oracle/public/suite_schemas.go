// Saves the schema of each provider of Pulumi's conformance suite in the folder that is given.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/tests"
)

func main() {
	for _, test := range tests.LanguageTests {
		for _, newProvider := range test.Providers {
			reply, err := newProvider().GetSchema(context.Background(), plugin.GetSchemaRequest{})
			var header struct{ Name, Version string }
			// A parameterized provider has no schema until it is given its parameter.
			if err != nil || json.Unmarshal(reply.Schema, &header) != nil || header.Version == "" {
				continue
			}
			file := filepath.Join(os.Args[1], header.Name+"-"+header.Version+".json")
			if err := os.WriteFile(file, reply.Schema, 0o644); err != nil {
				log.Fatal(err)
			}
		}
	}
}
