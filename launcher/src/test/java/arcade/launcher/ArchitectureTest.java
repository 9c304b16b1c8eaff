package arcade.launcher;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.internal.cli.Appearance;
import arcade.internal.cli.Host;
import arcade.internal.frontend.Environment;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.line.LineFrontend;
import arcade.internal.terminal.Keyboard;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The boundaries that docs/architecture.md describes. */
final class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/testing/"))
          .importPackages("arcade");

  @ParameterizedTest
  @ValueSource(strings = {"arcade.lingo..", "arcade.bingo..", "arcade.launcher.."})
  void nothingKnowsAGameOrTheLauncher(String module) {
    classes()
        .that()
        .resideInAPackage(module)
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAPackage(module)
        .check(PRODUCT);
  }

  @Test
  void theGamesAndTheSpiKnowNothingOfTheHost() {
    noClasses()
        .that()
        .resideInAnyPackage("arcade.spi..", "arcade.kit..", "arcade.lingo..", "arcade.bingo..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("arcade.internal..")
        .check(PRODUCT);
  }

  @Test
  void theGuideNamesEveryTypeOfTheSpi() throws IOException {
    String guide = Files.readString(Project.file("docs/writing-a-game.md"));
    assertThat(PRODUCT.getPackage("arcade.spi").getClasses())
        .filteredOn(
            type ->
                !type.isArray()
                    && type.isTopLevelClass()
                    && type.getModifiers().contains(JavaModifier.PUBLIC))
        .map(JavaClass::getSimpleName)
        .isNotEmpty()
        .allMatch(name -> guide.matches("(?s).*`" + name + "\\b.*"));
  }

  @Test
  void rulesKnowNothingOfTextScenesSettingsOrFiles() {
    classes()
        .that()
        .resideInAnyPackage("..rules..", "arcade.lingo.internal.classic")
        .should()
        .onlyDependOnClassesThat(
            describe(
                "are rules, words, cards, the board or no part of the arcade or of I/O",
                type ->
                    type.getName()
                            .matches(
                                "arcade\\.(spi\\.(Board|Shape)|\\w+\\.internal\\.((\\w+\\.)?rules)\\..*|(lingo\\.internal\\.(words|classic)|bingo\\.internal\\.cards)\\.[A-Z].*)")
                        || !type.getName()
                            .matches("(arcade|java\\.n?io\\.(?!Serializable)|java\\.text).*")))
        .check(PRODUCT);
  }

  @Test
  void classicBingoNeedsNothingOfTheOtherGames() {
    noClasses()
        .that()
        .resideInAPackage("..bingo.internal.classic")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..bingo.internal.night..",
            "..bingo.internal.marking..",
            "..bingo.internal.cards..",
            "..bingo.internal.deal")
        .check(PRODUCT);
  }

  @Test
  void classicLingoNeedsOnlyWords() {
    noClasses()
        .that()
        .resideInAPackage("arcade.lingo.internal.classic")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("arcade\\.lingo\\.internal\\.(?!(classic|words)\\.[A-Z]).*")
        .check(PRODUCT);
  }

  @Test
  void onlyTheFrontEndKnowsWhichOneItIs() {
    classes()
        .that()
        .resideInAnyPackage("..frontend.live", "..frontend.line")
        .and()
        .doNotBelongToAnyOf(LineFrontend.Closed.class)
        .should()
        .onlyHaveDependentClassesThat(
            resideInAnyPackage("..frontend.live", "..frontend.line")
                .or(belongToAnyOf(Appearance.class, Host.class)))
        .check(PRODUCT);
  }

  /** The rest of the host may ask whether anyone is there to answer, and no more. */
  @Test
  void aFrontEndAnswersOneQuestionAboutItself() {
    assertThat(PRODUCT.get(Frontend.class).getMethods())
        .filteredOn(method -> method.getRawReturnType().isEquivalentTo(boolean.class))
        .map(JavaMethod::getName)
        .containsExactly("isAttended");
  }

  @Test
  void packagesDependOneWay() {
    slices().matching("arcade.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void onlyTheKeyboardHasAScannerOrReadsTheInput() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Keyboard.class)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Scanner.class)
        .orShould()
        .callMethod(org.jline.terminal.Terminal.class, "input")
        .check(PRODUCT);
    noClasses()
        .that()
        .doNotBelongToAnyOf(LineFrontend.class)
        .should()
        .callMethod(Environment.class, "in")
        .check(PRODUCT);
  }

  @Test
  void onlyTheEnvironmentTouchesTheStandardStreamsOrTheClock() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Environment.class)
        .should()
        .accessField(System.class, "in")
        .orShould()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "console")
        .orShould()
        .callMethodWhere(
            describe(
                "a clock is read",
                call ->
                    call.getTargetOwner().getPackageName().startsWith("java.")
                        && call.getName().matches("now|nanoTime|currentTimeMillis")))
        .check(PRODUCT);
  }

  @Test
  void thereIsNoGui() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.awt..", "javax.swing..", "javafx..")
        .check(PRODUCT);
  }
}
