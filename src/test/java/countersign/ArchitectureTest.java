package countersign;

import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.GateEndpoints;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.vertx.core.Future;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arrows between the parts, which the promises rest on. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");
    private static final String[] PLANNER = {
        "countersign.planner..", "countersign.parser..", "countersign.model..", "countersign.language.."
    };
    private static final String[] OUTSIDE_THE_GATE = Stream.concat(
                    Stream.of(PLANNER),
                    Stream.of(
                            "countersign.tools..",
                            "countersign.channel..",
                            "countersign.conversation..",
                            "countersign.http.."))
            .toArray(String[]::new);

    @Test
    void onlyTheExecutorHasAPathToThePlatformAndTheRecord() {
        noClasses()
                .that()
                .resideInAnyPackage(OUTSIDE_THE_GATE)
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAnyPackage(
                        "countersign.platform..",
                        "countersign.executor..",
                        "countersign.audit..",
                        "countersign.sandbox..")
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
                        "countersign.sandbox..", "countersign.demo..", "countersign.cli..", "countersign.eval..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("countersign.sandbox..")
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
        assertThat(naming).containsExactly("audit", "executor");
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
        slices().matching("countersign.(*)..").should().beFreeOfCycles().check(PRODUCT);
        slices().matching("countersign.(**)")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT.that(resideInAPackage("countersign.platform..")));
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
                .resideOutsideOfPackage("countersign.eval..")
                .should()
                .haveRawType(double.class)
                .check(PRODUCT);
    }
}
