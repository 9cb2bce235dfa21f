<configuration>
  <appender name="out" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder class="ch.qos.logback.classic.encoder.JsonEncoder">
      <withFormattedMessage>true</withFormattedMessage>
      <withMessage>false</withMessage>
      <withArguments>false</withArguments>
      <withContext>false</withContext>
      <withMDC>false</withMDC>
      <withNanoseconds>false</withNanoseconds>
      <withSequenceNumber>false</withSequenceNumber>
      <withThreadName>false</withThreadName>
    </encoder>
  </appender>
  <logger name="countersign" level="${COUNTERSIGN_LOG_LEVEL:-INFO}"/>
  <!-- The x- annotations are ours, and a tool file is checked for unknown ones when it is loaded. -->
  <logger name="com.networknt.schema.keyword.UnknownKeywordFactory" level="ERROR"/>
  <!-- Vert.x registers a gauge once for each of its servers. -->
  <logger name="io.micrometer.core.instrument.MeterRegistry" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="out"/>
  </root>
</configuration>
