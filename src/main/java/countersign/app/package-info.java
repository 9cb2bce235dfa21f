/**
 * The command line, and the wiring that reads the settings and starts the verticles. It may touch every other package.
 */
package countersign.app;
