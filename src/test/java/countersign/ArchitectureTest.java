package countersign;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import countersign.actions.consent.Gate;
import countersign.actions.execution.Execution;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.GateEndpoints;
import io.vertx.core.Future;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arrows between the parts, which the promises rest on. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");
    private static final String PLANNER = "countersign.planning..";

    /** What each package may touch besides itself. One that is not listed may touch nothing, and nothing may touch it. */
    private static final Map<String, Set<String>> MAY_TOUCH = Map.ofEntries(
            Map.entry("infra", Set.of()),
            Map.entry("core", Set.of("infra")),
            Map.entry("identity", Set.of("infra", "core")),
            Map.entry("audit", Set.of("infra", "core", "identity")),
            Map.entry("platform", Set.of("infra", "core", "identity")),
            Map.entry("planning", Set.of("infra", "core")),
            Map.entry("actions", Set.of("infra", "core", "identity", "audit", "platform")),
            // Voice notes spend the model's token budget.
            Map.entry("edge", Set.of("infra", "core", "identity", "planning.model")),
            Map.entry("conversation", Set.of("infra", "core", "edge.rendering")),
            Map.entry("support", Set.of("infra", "core", "identity", "edge.http")),
            Map.entry("devtools", Set.of("infra", "core", "identity", "platform", "planning.model", "edge", "app")),
            Map.entry(
                    "app",
                    Set.of(
                            "infra",
                            "core",
                            "identity",
                            "audit",
                            "platform",
                            "planning",
                            "actions",
                            "edge",
                            "conversation",
                            "support",
                            "devtools")));

    @Test
    void aPackageTouchesOnlyWhatItIsAllowedTo() {
        List<String> breaches = PRODUCT.stream()
                .flatMap(each -> each.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass()
                        .getBaseComponentType()
                        .getPackageName()
                        .startsWith("countersign."))
                .filter(use -> !mayTouch(
                        use.getOriginClass().getPackageName(),
                        use.getTargetClass().getBaseComponentType().getPackageName()))
                .map(use -> use.getDescription())
                .toList();
        assertThat(breaches).isEmpty();
    }

    private static boolean mayTouch(String from, String to) {
        String top = (from + ".").split("\\.", -1)[1];
        return Stream.concat(Stream.of(top), MAY_TOUCH.getOrDefault(top, Set.of()).stream())
                .anyMatch(allowed -> (to + ".").startsWith("countersign." + allowed + "."));
    }

    @Test
    void theTopOfTheTreeIsThoseDozenPackagesAndEachSaysWhatItIsFor() throws IOException {
        try (Stream<Path> top = Files.list(Path.of("src/main/java/countersign"))) {
            assertThat(top).hasSizeLessThanOrEqualTo(12).allSatisfy(folder -> {
                assertThat(MAY_TOUCH).containsKey(folder.getFileName().toString());
                assertThat(folder.resolve("package-info.java")).exists();
            });
        }
    }

    @Test
    void noClassNameIsUsedTwice() {
        assertThat(PRODUCT.stream()
                        .filter(each ->
                                each.isTopLevelClass() && !each.getSimpleName().equals("package-info"))
                        .map(each -> each.getSimpleName()))
                .doesNotHaveDuplicates();
    }

    @Test
    void neitherPlanningNorActionsCanReachTheWording() {
        noClasses()
                .that()
                .resideInAnyPackage(PLANNER, "countersign.actions..", "countersign.platform..")
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAPackage("countersign.edge.rendering..")
                .orShould()
                .transitivelyDependOnClassesThat()
                .resideInAPackage("com.samskivert.mustache..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheGateCanStartAnAction() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Gate.class, Execution.class)
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "claims or runs an action",
                        access -> Set.of("ActionStore.claim", "Execution.run")
                                .contains(access.getTargetOwner().getSimpleName() + "." + access.getName())))
                .check(PRODUCT);
    }

    @Test
    void onlyTheExecutorHasAPathToThePlatformAndTheRecord() {
        noClasses()
                .that()
                .resideInAnyPackage(PLANNER, "countersign.core..", "countersign.edge..", "countersign.conversation..")
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAnyPackage(
                        "countersign.platform..",
                        "countersign.actions..",
                        "countersign.audit..",
                        "countersign.devtools..")
                .check(PRODUCT);
    }

    @Test
    void thePlannerHasNoPathToConfirm() {
        noClasses()
                .that()
                .resideInAnyPackage(PLANNER)
                .should()
                .transitivelyDependOnClassesThat()
                .belongToAnyOf(GateEndpoints.class, ChatEndpoints.class)
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAnyPackage(PLANNER)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.vertx.sqlclient..", "io.vertx.core.eventbus..")
                .check(PRODUCT);
    }

    @Test
    void theSandboxIsReachedOnlyOverHttp() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "countersign.devtools.sandbox..",
                        "countersign.devtools.demo..",
                        "countersign.app.cli..",
                        "countersign.devtools.eval..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("countersign.devtools.sandbox..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheOwnersOfTheActionAndAuditTablesNameThem() throws IOException {
        Pattern table = Pattern.compile("\\b(FROM|INTO|UPDATE|JOIN) (countersign\\.)?(actions|audit)\\b");
        Path source = Path.of("src/main/java/countersign");
        Set<String> naming = new TreeSet<>();
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (table.matcher(Files.readString(file)).find()) {
                    naming.add(source.relativize(file).getName(0).toString());
                }
            }
        }
        assertThat(naming).containsExactly("actions", "audit");
    }

    /** Verticles share their state with no locks, so nothing may carry on from another thread. */
    @Test
    void everyDeadlineFiresOnTheEventLoop() {
        noClasses()
                .should()
                .callMethod(Future.class, "timeout", long.class, TimeUnit.class)
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("countersign.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheRegistryKnowsAnAdapter() {
        for (String adapter : List.of("nativeapi", "walletengine", "neurowealth", "bindings")) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages("countersign.platform." + adapter, "countersign.platform.registry")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage("countersign.platform." + adapter)
                    .check(PRODUCT);
        }
    }

    @Test
    void moneyIsNeverADouble() {
        noClasses()
                .should()
                .callMethod(BigDecimal.class, "doubleValue")
                .orShould()
                .callConstructor(BigDecimal.class, double.class)
                .orShould()
                .callMethod(JsonNode.class, "asDouble")
                .orShould()
                .callMethod(JsonNode.class, "doubleValue")
                .check(PRODUCT);
        noFields()
                .that()
                .areDeclaredInClassesThat()
                .resideOutsideOfPackage("countersign.devtools.eval..")
                .should()
                .haveRawType(double.class)
                .check(PRODUCT);
    }
}
