// Empty does nothing. Its running time is the floor for any Go command.
package main

func main() {}
