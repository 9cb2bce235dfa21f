package countersign.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium from PATH, which can reach loopback and nothing else. Its steps wait for the page. */
public record Browser(ChromeDriver driver) implements AutoCloseable {
    /** Empty if Chromium or its driver is not installed. */
    public static Optional<Browser> start() {
        return onPath("chromium", "chromium-browser", "google-chrome")
                .flatMap(browser -> onPath("chromedriver").map(driver -> start(browser, driver)));
    }

    private static Browser start(File browser, File driver) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser)
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--no-proxy-server",
                        "--lang=en-US",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        return new Browser(new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options));
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    public void screen(int width, int height, String colourScheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", colourScheme),
                                Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
    }

    public Object script(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Opens a window with a session of its own, as on another device, and gives the handle of the one that was left. */
    public String openWindow() {
        String left = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.WINDOW);
        return left;
    }

    /** Gives the handle of the window that was left. */
    public String turnTo(String window) {
        String left = driver.getWindowHandle();
        driver.switchTo().window(window);
        return left;
    }

    public void closeOtherWindows() {
        String kept = driver.getWindowHandle();
        driver.getWindowHandles().stream()
                .filter(window -> !window.equals(kept))
                .forEach(window -> driver.switchTo().window(window).close());
        driver.switchTo().window(kept);
    }

    /** From now on, requests whose "METHOD address" holds the pattern reach the gateway, but their answers are lost. */
    public void loseAnswers(String pattern) {
        intercept(pattern, "send().then(() => Promise.reject(new TypeError('dropped')))");
    }

    public void loseRequests(String pattern) {
        intercept(pattern, "Promise.reject(new TypeError('dropped'))");
    }

    /** Such requests wait until the script {@code release()} is run. */
    public void holdRequests(String pattern) {
        intercept(pattern, "new Promise(resume => window.release = resume).then(send)");
    }

    public void mendNetwork() {
        script("window.fetch = window.realFetch");
    }

    /** Answers such requests with a script's promise, in place of any earlier fault. {@code send()} sends one. */
    public void intercept(String pattern, String answer) {
        script("""
                window.realFetch ??= window.fetch;
                window.fetch = (url, options) => {
                  const send = () => realFetch(url, options);
                  return new RegExp(arguments[0]).test(`${options.method} ${url}`) ? %s : send();
                };
                """.formatted(answer), pattern);
    }

    /** The text of each visible match. */
    public List<String> texts(String selector) {
        List<?> texts = (List<?>) script("""
                return [...document.querySelectorAll(arguments[0])].filter(node => node.checkVisibility())
                    .map(node => (node.value ?? '') + (node.innerText ?? '')).map(text => text.replace(/\\s+/g, ' ').trim())
                """, selector);
        return texts.stream().map(String::valueOf).toList();
    }

    /** Waits until the last visible match holds all the texts. */
    public void sees(String selector, String... texts) {
        patiently(() -> {
            List<String> found = texts(selector);
            assertThat(found)
                    .as("%s in: %s", selector, found.isEmpty() ? texts("body") : "")
                    .isNotEmpty();
            Stream.of(texts)
                    .forEach(text -> assertThat(found.get(found.size() - 1)).contains(text));
        });
    }

    public void click(String selector) {
        patiently(() -> usable(selector).click());
    }

    public void type(String selector, CharSequence... keys) {
        patiently(() -> usable(selector).sendKeys(keys));
    }

    private WebElement usable(String selector) {
        WebElement element = driver.findElement(By.cssSelector(selector));
        assertThat(element.isEnabled()).as("%s is enabled", selector).isTrue();
        return element;
    }

    private static void patiently(Runnable step) {
        Eventually.check(() -> {
            try {
                step.run();
            } catch (WebDriverException e) {
                throw new AssertionError(e);
            }
        });
    }

    /** Script errors and policy violations since the last call. Refused API requests are the page's to handle. */
    public List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches(".*(/api/|favicon).*Failed to load resource.*"))
                .toList();
    }

    /** Saves a picture under target/screenshots, if {@code -Dscreenshots} asks for them. */
    public void picture(String name) {
        if (System.getProperty("screenshots") == null) {
            return;
        }
        try {
            Files.write(
                    Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"),
                    driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        driver.quit();
    }
}
