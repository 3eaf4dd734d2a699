### Model-written translation of the file of the same name in en/.

web-tagline = Role qualquer dado. Saiba as chances exatas.
web-skip = Pular para o conteúdo
web-views = Seções
web-language = Idioma
web-theme = Alternar entre tema claro e escuro
web-share = Copiar link
web-copied = Link copiado
web-footer = Sem cookies nem rastreamento. Nada do que você faz aqui é registrado.
web-no-script = A mesa de treino precisa de JavaScript. A referência funciona sem ele.
web-offline = Não foi possível conectar ao servidor. Tente de novo.

web-roll = Rolar
web-odds = Chances
web-simulator = Simulador
web-compare = Comparar
web-reference = Referência

web-notation = Notação de dados
web-reads-as = Lido como
web-roll-button = Rolar
web-recipes = Rolagens prontas
web-roll-empty = Seus dados vão cair aqui.
web-see-odds = Ver as chances desta rolagem

web-die-dropped = descartado
web-die-rerolled = rolado de novo
web-die-exploded = explodiu
web-die-success = sucesso
web-die-failure = falha
web-die-high = máximo natural
web-die-low = mínimo natural

web-target = Alvo (CD)
web-rolled = Resultado
web-distribution = Chance de cada total
web-table = Todos os totais
web-table-cut = Só aparece a faixa de totais mais provável.

web-dice-count = Quantidade de dados
web-sides = Lados
web-seed = Semente
web-new-seed = Nova semente
web-seed-note = A mesma semente sempre dá os mesmos dados, então qualquer um pode prever ou repetir o resultado. Não use uma rolagem com semente no jogo.

web-add-roll = Adicionar rolagem
web-remove-roll = Remover esta rolagem
web-preset = Vantagem contra bônus
web-curves = Chance de alcançar cada CD
web-by-dc = A vencedora em cada CD
web-dc = CD
web-winner = Melhor
web-tie = Empate
web-bonus-table = Quanto vale a vantagem
web-plain-d20 = d20 simples
web-flat-bonus = Bônus fixo equivalente

admin-title = Uso da notação
admin-token = Token de administrador
admin-sign-in = Entrar
admin-sign-out = Sair
admin-wrong-token = Esse não é o token de administrador.
admin-slow-down = Muitos tokens errados. Espere um pouco e tente de novo.
admin-unavailable = Sem conexão com o banco de dados. O bot continua respondendo, e as contagens serão salvas quando o banco voltar.
admin-off = Nada é registrado, porque DATABASE_URL está definida como off.
admin-bad-filter = A quantidade de dias precisa ser um número inteiro, 1 ou mais.
admin-empty = Nenhuma solicitação neste período.
admin-empty-hint = Mande /roll para o bot no Telegram ou no Discord e o comando aparece aqui em segundos. Rolagens no terminal e na mesa de treino não são contadas.
admin-days = Dias
admin-platform = Plataforma
admin-all-platforms = Todas
admin-apply = Mostrar
admin-download = Baixar CSV
admin-requests = Solicitações
admin-users = Usuários
admin-by-day = Por dia
admin-notation = Tipos de rolagem
admin-commands = Comandos
admin-platforms = Plataformas
admin-surfaces = Tipos de chat
admin-modifiers = Modificadores
admin-dice = Tamanhos de dado
admin-errors = Erros
admin-systems = Sistemas de jogo (apenas indícios)
