package countersign.infra.http;

import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.streams.WriteStream;
import io.vertx.ext.web.codec.spi.BodyStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Collects a response body, and gives up once it is too long. */
final class BoundedBody implements BodyStream<Buffer> {
    private final Buffer body = Buffer.buffer(0);
    private final Promise<Buffer> result = Promise.promise();
    private final int limit;

    BoundedBody(int limit) {
        this.limit = limit;
    }

    @Override
    public Future<Void> write(Buffer data) {
        if (body.length() + data.length() > limit) {
            handle(new IOException("the response is over " + limit + " bytes"));
            return result.future().mapEmpty();
        }
        body.appendBuffer(data);
        return succeededFuture();
    }

    @Override
    public Future<Void> end() {
        result.tryComplete(body);
        return succeededFuture();
    }

    @Override
    public void handle(Throwable fault) {
        result.tryFail(fault);
    }

    @Override
    public Future<Buffer> result() {
        return result.future();
    }

    @Override
    public boolean writeQueueFull() {
        return false;
    }

    @Override
    public WriteStream<Buffer> setWriteQueueMaxSize(int size) {
        return this;
    }

    @Override
    public WriteStream<Buffer> drainHandler(@Nullable Handler<Void> handler) {
        return this;
    }

    @Override
    public WriteStream<Buffer> exceptionHandler(@Nullable Handler<Throwable> handler) {
        return this;
    }
}
