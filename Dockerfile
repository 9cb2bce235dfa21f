FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY .mvn .mvn
COPY pom.xml .
COPY conf conf
COPY schemas schemas
COPY src/main src/main
RUN mvn -B -q -Dquick -Dmaven.test.skip package

FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 --no-create-home countersign
WORKDIR /app
COPY --from=build /build/target/countersign.jar .
USER 10001
EXPOSE 8080
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-XX:+ExitOnOutOfMemoryError", "-jar", "countersign.jar"]
CMD ["serve"]
