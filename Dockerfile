# The site and its tables. docs/online-hosting.md says how to run it.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm start -- --version

FROM node:24-slim
COPY --from=build /source/apps/cli/dist /tartaria
RUN mkdir /data && chown node /data
USER node
ENV TARTARIA_HOME=/data
VOLUME /data
EXPOSE 8277
# The first process of a container does not hear SIGTERM unless it listens for it.
STOPSIGNAL SIGINT
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8277/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/tartaria/tartaria.js"]
CMD ["web", "--host", "0.0.0.0", "--server-log", "-"]
