# A team server. docs/operate/team-server.md says how to run it.
FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
# Packing installs the workspace and builds it.
RUN npm pack --pack-destination /tmp \
  && npm install --global --prefix /opt/vibe --ignore-scripts /tmp/vibe-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/vibe /opt/vibe
ENV PATH=/opt/vibe/bin:$PATH VIBE_DATA=/data
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 3700
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3700/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["vibe"]
CMD ["serve", "--team", "--host", "0.0.0.0", "-p", "3700", "--no-open"]
